"""What to say of each of Python's common errors. `explanations` picks the rule that fits.

Versions of Python word some causes differently, so a pattern allows for each from 3.11 to 3.14.
"""

from typing import NamedTuple


class Rule(NamedTuple):
    cause: str  # a pattern for the start of the cause
    words: str  # {0} and {1} stand for that pattern's groups.
    line: str = ""  # a pattern that the line must hold too


# The first rule that fits is used.
RULES = (
    Rule("SyntaxError", "In Python, `else if` is written `elif`.", r"^\s*else\s+if\b"),
    Rule(
        "SyntaxError: expected ':'",
        "`else` takes no condition, only a colon. For another condition, use `elif`.",
        r"^\s*else\s+[^\s#]",
    ),
    Rule(
        "SyntaxError",
        "`elif` needs a question before its colon. For all other cases, use `else:`.",
        r"^\s*elif\s*:",
    ),
    Rule(
        "SyntaxError",
        "A `for` needs a variable and then `in`, as in `for n in range(3):`.",
        r"^\s*for\b(?!.*\bin\b).*:\s*$",
    ),
    Rule(
        "SyntaxError",
        "The `=` comes second in `!=`, `<=` and `>=`.",
        r"""^[^#"']*[^=!<>]=[!<>]""",
    ),
    Rule(
        "SyntaxError: invalid syntax",
        'Text needs quote marks around it, as in `print("Off I go!")`.',
        r"^\s*print\((?!.*\b(?:and|or|not|in|is|if)\b)[A-Za-z]+(?:(?: [A-Za-z]+)+[!?.]?|[!?])\)",
    ),
    Rule(
        "SyntaxError: invalid syntax",
        "A tuple needs its round brackets here, as in `if (x, y) in cells:`.",
        r"^\s*(?:if|elif|while) \w+, *\w+ (?:not )?in\b",
    ),
    Rule("SyntaxError: expected ':'", "This line needs a colon, `:`, at its end."),
    Rule(r"SyntaxError: expected '\('", "A `def` needs brackets after the name: `def hop():`."),
    Rule(
        "SyntaxError: (?:invalid syntax|cannot assign)",
        "One `=` stores a value. To ask whether two things are equal, write `==`.",
        r"^\s*(?:if|elif|while)\b(?:[^:#(]|\([^=]*\))*[^=!<>:]=[^=<>]",
    ),
    Rule(
        "SyntaxError: cannot assign to function call",
        "Round brackets call a function. To store an item, use square ones: `steps[cell] = 1`.",
    ),
    Rule("SyntaxError: cannot assign", "What stands on the left of `=` must be a variable."),
    Rule("SyntaxError: '(.)' was never closed", "The `{0}` on this line has no closing bracket."),
    Rule("SyntaxError: unmatched '(.)'", "This `{0}` has no opening bracket to go with it."),
    Rule(
        "SyntaxError: closing parenthesis '(.)' does not match opening parenthesis '(.)'",
        "A `{1}` is closed by `{0}`, which is another kind of bracket.",
    ),
    Rule("SyntaxError: unterminated", "Some text begins with a quote mark here, but never ends."),
    Rule(
        "SyntaxError: invalid character '[\u2018-\u201d]'",
        'Python needs straight quote marks: `"`.',
    ),
    Rule("SyntaxError: invalid character '(.)'", "Python does not know the character `{0}`."),
    Rule("SyntaxError: Missing parentheses", '`print` needs brackets, as in `print("hello")`.'),
    Rule(
        "SyntaxError: '(return|yield)' outside",
        "`{0}` belongs inside a function. Indent it under its `def`.",
    ),
    Rule(
        "SyntaxError: '(break|continue)'",
        "`{0}` belongs inside a loop. Indent it under its `for` or `while`.",
    ),
    Rule(
        "SyntaxError",
        "Python writes `and`, `or` and `not` as words, and has no `&&`, `||` or lone `!`.",
        r"""^[^#"']*(?:&&|\|\||!(?!=))""",
    ),
    Rule("SyntaxError", "To add one, write `+= 1`. Python has no `++`.", r"\w\+\+\s*$"),
    Rule(
        "SyntaxError",
        "The words that begin a block, such as `if`, `for` and `while`, are all in small letters.",
        r"^\s*(?:If|Elif|Else|For|While|Def)\b",
    ),
    Rule("SyntaxError", "Write `import` in small letters.", r"^\s*(?:Import|IMPORT)\b"),
    Rule(
        "SyntaxError: invalid decimal literal",
        "A name cannot begin with a digit. To multiply, write `*`, as in `4 * cells`.",
    ),
    Rule(
        "SyntaxError",
        "An `else` or `elif` must line up with its `if`, and come straight after that block.",
        r"^\s*(?:else\s*:|elif\b.*:)\s*$",
    ),
    Rule("SyntaxError: .*forgot a comma", "A comma or a closing bracket seems to be missing here."),
    Rule(
        "SyntaxError: invalid",
        "Python cannot read this line. Look for a misspelt word, or a missing bracket or comma.",
    ),
    Rule(
        r"IndentationError: expected an indented block after .* on line (\d+)",
        "Line {0} ends with a colon, so the code under it must be indented by four more spaces.",
    ),
    Rule(
        "IndentationError: unexpected indent",
        "This line is indented too far. Line it up with the line above.",
    ),
    Rule(
        "IndentationError: unindent",
        "This line does not line up with any above it. Indent by four spaces at a time.",
    ),
    Rule("TabError", "Tabs and spaces are mixed here. Indent with spaces only."),
    Rule(
        r"UnboundLocalError: .*?'(\w+)'",
        "This function sets `{0}`, so it has a `{0}` of its own, and that has no value yet. "
        "Set it first, pass it in as a parameter, or begin the function with `global {0}`.",
    ),
    Rule(
        r"TypeError: .* for \*: .*NoneType",
        "`*` cannot repeat a command. Write the line again, or put it in a loop.",
        r"^\s*(?:\d+ *\* *)?API\.",
    ),
    Rule(
        "(?:TypeError|AttributeError): .*NoneType",
        "A value here is `None`. That is what a function gives if it ends without `return`, "
        "and what `append`, `add` and `reverse` give.",
    ),
    Rule(
        "TypeError: .*unhashable type: 'list'",
        "A list cannot go in a set, or be a dictionary's key. Use a tuple: `(x, y)`, not `[x, y]`.",
    ),
    Rule(
        r"TypeError: .*unhashable type: '(\w+)'",
        "A `{0}` can change, so it cannot go in a set or be a dictionary's key. Use a tuple.",
    ),
    Rule(
        r"TypeError: (?:\w+\.)?(add|append)\(\) takes exactly one argument \([2-9]",
        "`{0}` takes one thing. A tuple needs brackets of its own, as in `{0}((x, y))`.",
    ),
    Rule(
        "TypeError: heappush expected 2 arguments, got [3-9]",
        "`heappush` takes a heap and one item. "
        "A tuple needs brackets of its own, as in `heappush(heap, (cost, state))`.",
    ),
    Rule(
        r"TypeError: \S*?(\w+)\(\) missing .*?: (.*)",
        "This call gives `{0}` too few values. It has none for {1}.",
    ),
    Rule(
        r"TypeError: \S*?(\w+)\(\) takes (?:0 positional|no arg)",
        "`{0}` has no parameters, so nothing may go between its brackets.",
    ),
    Rule(
        r"TypeError: \S*?(\w+)\(\) takes .* but (\d+) were given",
        "This call gives `{0}` {1} values, which is more than it has parameters for.",
    ),
    Rule(
        r"TypeError: (?:type '\w+'|'(?:type|function|\w*method)' object) is not subscriptable",
        "A function is called with round brackets, and not square ones.",
    ),
    Rule(
        r"TypeError: .*<built-in method (\w+) of",
        "`{0}` is used in place of its result. Call it with round brackets: `{0}()`.",
    ),
    Rule(
        "TypeError: .*'(?:function|method|builtin_function_or_method)'",
        "A function is used here in place of its result. Call it with round brackets.",
    ),
    Rule("TypeError: 'module' object is not callable", "After the module, name its function."),
    Rule(
        r"TypeError: '(\w+)' object is not callable",
        "Round brackets call a function, but this is of type `{0}`. "
        "Do you need square brackets, or has a variable taken a function's name?",
    ),
    Rule(
        r"TypeError: cannot unpack non-iterable (\w+)",
        "There are several names to fill here, but only one `{0}` to fill them from.",
    ),
    Rule(
        "TypeError: 'int' object is not iterable",
        "A number has no items to go through. To repeat something, loop over `range(number)`.",
        r"\bfor\b",
    ),
    Rule(
        r"TypeError: (?:argument of type )?'(\w+)' (?:object )?is not (?:a container or )?iterable",
        "Something with items is needed here, such as a list, but this is one `{0}`.",
    ),
    Rule(
        r"TypeError: '(\w+)' object is not subscriptable",
        "Square brackets pick an item by its place or key, and a value of type `{0}` has neither.",
    ),
    Rule(
        "TypeError: 'tuple' object does not support item assignment",
        "A tuple cannot be changed. Make a new one, such as `(x + 1, y)`.",
    ),
    Rule(
        r"TypeError: (\w+) indices must be integers.*not '?(\w+)",
        "The place of an item in a {0} is a whole number, but this is of type `{1}`.",
    ),
    Rule(
        "TypeError: 'float' object cannot be interpreted",
        "A whole number is needed here. `/` always gives a decimal, and `//` a whole number.",
    ),
    Rule(
        "TypeError: 'str' object cannot be interpreted",
        "Quote marks make text, but a number is needed here. Write it, or its name, without them.",
        r"""\brange\( *["']""",
    ),
    Rule(
        "TypeError: (?:'str' object cannot be interpreted|can only concatenate str"
        "|.*'int' and 'str'|.*'str' and 'int')",
        "Text and a number are mixed here. `int(text)` makes a number, and `str(number)` text.",
    ),
    Rule(
        "TypeError: unsupported operand.* for -: 'tuple' and 'tuple'",
        "Tuples cannot be subtracted. Take each apart, as in `x, y = cell`, and use the numbers.",
    ),
    Rule(
        r"TypeError: .*(?:unsupported operand|not supported between).* '(\w+)' and '(\w+)'",
        "This sum or comparison cannot be made between the types `{0}` and `{1}`.",
    ),
    Rule(
        r'TypeError: can only concatenate (\w+) \(not "(\w+)"',
        "`+` can join a {0} only to another {0}, and this is of type `{1}`.",
    ),
    Rule("KeyError: 'pop from an empty set", "The set is empty, so there is nothing to take."),
    Rule(
        "KeyError: (.+)",
        "`{0}` was looked up, but it is not there. Store it first, or ask with `in` beforehand.",
    ),
    Rule(
        r"IndexError: pop from (?:an )?empty (\w+)",
        "The {0} is empty, so there is nothing to take. Ask whether it is empty first.",
    ),
    Rule("IndexError", "The heap is empty, so there is nothing to take.", r"\bheappop\b"),
    Rule(
        r"IndexError: (\w+) (?:assignment )?index out of range",
        "The {0} has no item at that place. Places count from 0, so four items are at 0 to 3.",
    ),
    Rule(
        r"ValueError: too many values to unpack \(expected (\d+)",
        "There are {0} names to fill here, but more values than that.",
    ),
    Rule(
        r"ValueError: not enough values to unpack \(expected (\d+), got (\d+)",
        "There are {0} names to fill here, but values for only {1}.",
    ),
    Rule(
        r"ValueError: invalid literal for int\(\).*?: (.*)",
        "`int` needs the digits of a whole number, but was given `{0}`.",
    ),
    Rule(
        "ValueError: .* not in list",
        "The list has no such item. Print what you are looking for. "
        "A tuple needs brackets of its own, as in `index((x, y))`.",
        r"\.index\(",
    ),
    Rule(
        r"ValueError: (min|max)\(\) .*empty",
        "`{0}` was given nothing to choose from. Ask whether the list is empty first.",
    ),
    Rule(
        "AttributeError: 'dict' object has no attribute 'add'",
        "This is a dictionary, which has no `add`. Store a value as in `steps[cell] = 1`. "
        "If you meant an empty set, that is written `set()`.",
    ),
    Rule(
        "AttributeError: 'list' object has no attribute '(?:add|push)'",
        "To put something in a list, use `append`.",
    ),
    Rule(
        "AttributeError: 'set' object has no attribute 'append'",
        "To put something in a set, use `add`.",
    ),
    Rule(
        "AttributeError: 'list' object has no attribute 'popleft'",
        "This is a list, and only a `deque` has `popleft`.",
    ),
    Rule(
        r"AttributeError: '([\w.]+)' object has no attribute '(\w+)'.*Did you mean: '(\w+)'",
        "A value of type `{0}` has nothing called `{1}`. Did you mean `{2}`?",
    ),
    Rule(
        r"AttributeError: '([\w.]+)' object has no attribute '(\w+)'",
        "A value of type `{0}` has nothing called `{1}`. Check the spelling, and the value.",
    ),
    Rule(
        r"RuntimeError: (\w+) (?:changed size|mutated) during iteration",
        "A `for` loop is going through something that is changed inside it. Loop over a copy.",
    ),
    Rule(
        "RecursionError",
        "A function went on calling itself without end. It needs a case in which it stops.",
    ),
    Rule("ZeroDivisionError", "The number after `/`, `//` or `%` is 0 here."),
    Rule(
        "ModuleNotFoundError: No module named '(?i:api)(?:.py)?'",
        "Write `import API`, in capitals and with nothing after it.",
    ),
    Rule(
        "ModuleNotFoundError: No module named '(.+?)'",
        "There is no module called `{0}` here. Check its spelling.",
    ),
)
