"""What to say of each of Python's common errors. `explanations` picks the rule that fits.

Versions of Python word some causes differently, so a pattern allows for each from 3.11 to 3.14.
"""

import re
from typing import NamedTuple

from engine.messages import Phrase, msg


class Rule(NamedTuple):
    cause: str  # a pattern for the start of the cause
    words: str  # Its fields are that pattern's named groups.
    line: str = ""  # a pattern that the line must hold too

    def worded(self, found: re.Match[str]) -> str:
        return Phrase(self.words, "", found.groupdict())


# The first rule that fits is used.
RULES = (
    Rule("SyntaxError", msg("In Python, `else if` is written `elif`."), r"^\s*else\s+if\b"),
    Rule(
        "SyntaxError: expected ':'",
        msg("`else` takes no condition, only a colon. For another condition, use `elif`."),
        r"^\s*else\s+[^\s#]",
    ),
    Rule(
        "SyntaxError",
        msg("`elif` needs a question before its colon. For all other cases, use `else:`."),
        r"^\s*elif\s*:",
    ),
    Rule(
        "SyntaxError",
        msg("A `for` needs a variable and then `in`, as in `for n in range(3):`."),
        r"^\s*for\b(?!.*\bin\b).*:\s*$",
    ),
    Rule(
        "SyntaxError",
        msg("The `=` comes second in `!=`, `<=` and `>=`."),
        r"""^[^#"']*[^=!<>]=[!<>]""",
    ),
    Rule(
        "SyntaxError: invalid syntax",
        msg('Text needs quote marks around it, as in `print("Off I go!")`.'),
        r"^\s*print\((?!.*\b(?:and|or|not|in|is|if)\b)[A-Za-z]+(?:(?: [A-Za-z]+)+[!?.]?|[!?])\)",
    ),
    Rule(
        "SyntaxError: invalid syntax",
        msg("A tuple needs its round brackets here, as in `if (x, y) in cells:`."),
        r"^\s*(?:if|elif|while) \w+, *\w+ (?:not )?in\b",
    ),
    Rule("SyntaxError: expected ':'", msg("This line needs a colon, `:`, at its end.")),
    Rule(
        r"SyntaxError: expected '\('", msg("A `def` needs brackets after the name: `def hop():`.")
    ),
    Rule(
        "SyntaxError: (?:invalid syntax|cannot assign)",
        msg("One `=` stores a value. To ask whether two things are equal, write `==`."),
        r"^\s*(?:if|elif|while)\b(?:[^:#(]|\([^=]*\))*[^=!<>:]=[^=<>]",
    ),
    Rule(
        "SyntaxError: cannot assign to function call",
        msg(
            "Round brackets call a function. To store an item, use square ones: `steps[cell] = 1`."
        ),
    ),
    Rule("SyntaxError: cannot assign", msg("What stands on the left of `=` must be a variable.")),
    Rule(
        "SyntaxError: '(?P<bracket>.)' was never closed",
        msg("The `{bracket}` on this line has no closing bracket."),
    ),
    Rule(
        "SyntaxError: unmatched '(?P<bracket>.)'",
        msg("This `{bracket}` has no opening bracket to go with it."),
    ),
    Rule(
        "SyntaxError: closing parenthesis '(?P<closing>.)' does not "
        "match opening parenthesis '(?P<opening>.)'",
        msg("A `{opening}` is closed by `{closing}`, which is another kind of bracket."),
    ),
    Rule(
        "SyntaxError: unterminated", msg("Some text begins with a quote mark here, but never ends.")
    ),
    Rule(
        "SyntaxError: invalid character '[\u2018-\u201d]'",
        msg('Python needs straight quote marks: `"`.'),
    ),
    Rule(
        "SyntaxError: invalid character '(?P<character>.)'",
        msg("Python does not know the character `{character}`."),
    ),
    Rule(
        "SyntaxError: Missing parentheses", msg('`print` needs brackets, as in `print("hello")`.')
    ),
    Rule(
        "SyntaxError: '(?P<keyword>return|yield)' outside",
        msg("`{keyword}` belongs inside a function. Indent it under its `def`."),
    ),
    Rule(
        "SyntaxError: '(?P<keyword>break|continue)'",
        msg("`{keyword}` belongs inside a loop. Indent it under its `for` or `while`."),
    ),
    Rule(
        "SyntaxError",
        msg("Python writes `and`, `or` and `not` as words, and has no `&&`, `||` or lone `!`."),
        r"""^[^#"']*(?:&&|\|\||!(?!=))""",
    ),
    Rule("SyntaxError", msg("To add one, write `+= 1`. Python has no `++`."), r"\w\+\+\s*$"),
    Rule(
        "SyntaxError",
        msg(
            "The words that begin a block, such as `if`, `for` and "
            "`while`, are all in small letters."
        ),
        r"^\s*(?:If|Elif|Else|For|While|Def)\b",
    ),
    Rule("SyntaxError", msg("Write `import` in small letters."), r"^\s*(?:Import|IMPORT)\b"),
    Rule(
        "SyntaxError: invalid decimal literal",
        msg("A name cannot begin with a digit. To multiply, write `*`, as in `4 * cells`."),
    ),
    Rule(
        "SyntaxError",
        msg("An `else` or `elif` must line up with its `if`, and come straight after that block."),
        r"^\s*(?:else\s*:|elif\b.*:)\s*$",
    ),
    Rule(
        "SyntaxError: .*forgot a comma",
        msg("A comma or a closing bracket seems to be missing here."),
    ),
    Rule(
        "SyntaxError: invalid",
        msg(
            "Python cannot read this line. Look for a misspelt word, or a missing bracket or comma."
        ),
    ),
    Rule(
        r"IndentationError: expected an indented block after .* on line (?P<line>\d+)",
        msg(
            "Line {line} ends with a colon, so the code under it must be "
            "indented by four more spaces."
        ),
    ),
    Rule(
        "IndentationError: unexpected indent",
        msg("This line is indented too far. Line it up with the line above."),
    ),
    Rule(
        "IndentationError: unindent",
        msg("This line does not line up with any above it. Indent by four spaces at a time."),
    ),
    Rule("TabError", msg("Tabs and spaces are mixed here. Indent with spaces only.")),
    Rule(
        r"UnboundLocalError: .*?'(?P<name>\w+)'",
        msg(
            "This function sets `{name}`, so it has a `{name}` of its own, "
            "and that has no value yet. "
            "Set it first, pass it in as a parameter, or begin the function with `global {name}`."
        ),
    ),
    Rule(
        r"TypeError: .* for \*: .*NoneType",
        msg("`*` cannot repeat a command. Write the line again, or put it in a loop."),
        r"^\s*(?:\d+ *\* *)?API\.",
    ),
    Rule(
        "(?:TypeError|AttributeError): .*NoneType",
        msg(
            "A value here is `None`. That is what a function gives if it ends without `return`, "
            "and what `append`, `add` and `reverse` give."
        ),
    ),
    Rule(
        "TypeError: .*unhashable type: 'list'",
        msg(
            "A list cannot go in a set, or be a dictionary's key. "
            "Use a tuple: `(x, y)`, not `[x, y]`."
        ),
    ),
    Rule(
        r"TypeError: .*unhashable type: '(?P<kind>\w+)'",
        msg(
            "A `{kind}` can change, so it cannot go in a set or be a dictionary's key. Use a tuple."
        ),
    ),
    Rule(
        r"TypeError: (?:\w+\.)?(?P<name>add|append)\(\) takes exactly one argument \([2-9]",
        msg("`{name}` takes one thing. A tuple needs brackets of its own, as in `{name}((x, y))`."),
    ),
    Rule(
        "TypeError: heappush expected 2 arguments, got [3-9]",
        msg(
            "`heappush` takes a heap and one item. "
            "A tuple needs brackets of its own, as in `heappush(heap, (cost, state))`."
        ),
    ),
    Rule(
        r"TypeError: \S*?(?P<name>\w+)\(\) missing .*?: (?P<parameters>.*)",
        msg("This call gives `{name}` too few values. It has none for {parameters}."),
    ),
    Rule(
        r"TypeError: \S*?(?P<name>\w+)\(\) takes (?:0 positional|no arg)",
        msg("`{name}` has no parameters, so nothing may go between its brackets."),
    ),
    Rule(
        r"TypeError: \S*?(?P<name>\w+)\(\) takes .* but (?P<number>\d+) were given",
        msg("This call gives `{name}` {number} values, which is more than it has parameters for."),
    ),
    Rule(
        r"TypeError: (?:type '\w+'|'(?:type|function|\w*method)' object) is not subscriptable",
        msg("A function is called with round brackets, and not square ones."),
    ),
    Rule(
        r"TypeError: .*<built-in method (?P<name>\w+) of",
        msg("`{name}` is used in place of its result. Call it with round brackets: `{name}()`."),
    ),
    Rule(
        "TypeError: .*'(?:function|method|builtin_function_or_method)'",
        msg("A function is used here in place of its result. Call it with round brackets."),
    ),
    Rule("TypeError: 'module' object is not callable", msg("After the module, name its function.")),
    Rule(
        r"TypeError: '(?P<kind>\w+)' object is not callable",
        msg(
            "Round brackets call a function, but this is of type `{kind}`. "
            "Do you need square brackets, or has a variable taken a function's name?"
        ),
    ),
    Rule(
        r"TypeError: cannot unpack non-iterable (?P<kind>\w+)",
        msg("There are several names to fill here, but only one `{kind}` to fill them from."),
    ),
    Rule(
        "TypeError: 'int' object is not iterable",
        msg("A number has no items to go through. To repeat something, loop over `range(number)`."),
        r"\bfor\b",
    ),
    Rule(
        r"TypeError: (?:argument of type )?'(?P<kind>\w+)' (?:object "
        r")?is not (?:a container or )?iterable",
        msg("Something with items is needed here, such as a list, but this is one `{kind}`."),
    ),
    Rule(
        r"TypeError: '(?P<kind>\w+)' object is not subscriptable",
        msg(
            "Square brackets pick an item by its place or key, and a value "
            "of type `{kind}` has neither."
        ),
    ),
    Rule(
        "TypeError: 'tuple' object does not support item assignment",
        msg("A tuple cannot be changed. Make a new one, such as `(x + 1, y)`."),
    ),
    Rule(
        r"TypeError: (?P<container>\w+) indices must be integers.*not '?(?P<kind>\w+)",
        msg(
            "The place of an item in a {container} is a whole number, but this is of type `{kind}`."
        ),
    ),
    Rule(
        "TypeError: 'float' object cannot be interpreted",
        msg("A whole number is needed here. `/` always gives a decimal, and `//` a whole number."),
    ),
    Rule(
        "TypeError: 'str' object cannot be interpreted",
        msg(
            "Quote marks make text, but a number is needed here. "
            "Write it, or its name, without them."
        ),
        r"""\brange\( *["']""",
    ),
    Rule(
        "TypeError: (?:'str' object cannot be interpreted|can only concatenate str"
        "|.*'int' and 'str'|.*'str' and 'int')",
        msg(
            "Text and a number are mixed here. `int(text)` makes a number, and `str(number)` text."
        ),
    ),
    Rule(
        "TypeError: unsupported operand.* for -: 'tuple' and 'tuple'",
        msg(
            "Tuples cannot be subtracted. "
            "Take each apart, as in `x, y = cell`, and use the numbers."
        ),
    ),
    Rule(
        r"TypeError: .*(?:unsupported operand|not supported between).* "
        r"'(?P<first>\w+)' and '(?P<second>\w+)'",
        msg("This sum or comparison cannot be made between the types `{first}` and `{second}`."),
    ),
    Rule(
        r'TypeError: can only concatenate (?P<container>\w+) \(not "(?P<kind>\w+)"',
        msg(
            "`+` can join a {container} only to another {container}, and this is of type `{kind}`."
        ),
    ),
    Rule("KeyError: 'pop from an empty set", msg("The set is empty, so there is nothing to take.")),
    Rule(
        "KeyError: (?P<key>.+)",
        msg(
            "`{key}` was looked up, but it is not there. "
            "Store it first, or ask with `in` beforehand."
        ),
    ),
    Rule(
        r"IndexError: pop from (?:an )?empty (?P<container>\w+)",
        msg(
            "The {container} is empty, so there is nothing to take. Ask whether it is empty first."
        ),
    ),
    Rule("IndexError", msg("The heap is empty, so there is nothing to take."), r"\bheappop\b"),
    Rule(
        r"IndexError: (?P<container>\w+) (?:assignment )?index out of range",
        msg(
            "The {container} has no item at that place. "
            "Places count from 0, so four items are at 0 to 3."
        ),
    ),
    Rule(
        r"ValueError: too many values to unpack \(expected (?P<names>\d+)",
        msg("There are {names} names to fill here, but more values than that."),
    ),
    Rule(
        r"ValueError: not enough values to unpack \(expected (?P<names>\d+), got (?P<values>\d+)",
        msg("There are {names} names to fill here, but values for only {values}."),
    ),
    Rule(
        r"ValueError: invalid literal for int\(\).*?: (?P<text>.*)",
        msg("`int` needs the digits of a whole number, but was given `{text}`."),
    ),
    Rule(
        "ValueError: .* not in list",
        msg(
            "The list has no such item. Print what you are looking for. "
            "A tuple needs brackets of its own, as in `index((x, y))`."
        ),
        r"\.index\(",
    ),
    Rule(
        r"ValueError: (?P<name>min|max)\(\) .*empty",
        msg("`{name}` was given nothing to choose from. Ask whether the list is empty first."),
    ),
    Rule(
        "AttributeError: 'dict' object has no attribute 'add'",
        msg(
            "This is a dictionary, which has no `add`. Store a value as in `steps[cell] = 1`. "
            "If you meant an empty set, that is written `set()`."
        ),
    ),
    Rule(
        "AttributeError: 'list' object has no attribute '(?:add|push)'",
        msg("To put something in a list, use `append`."),
    ),
    Rule(
        "AttributeError: 'set' object has no attribute 'append'",
        msg("To put something in a set, use `add`."),
    ),
    Rule(
        "AttributeError: 'list' object has no attribute 'popleft'",
        msg("This is a list, and only a `deque` has `popleft`."),
    ),
    Rule(
        r"AttributeError: '(?P<kind>[\w.]+)' object has no attribute "
        r"'(?P<name>\w+)'.*Did you mean: '(?P<meant>\w+)'",
        msg("A value of type `{kind}` has nothing called `{name}`. Did you mean `{meant}`?"),
    ),
    Rule(
        r"AttributeError: '(?P<kind>[\w.]+)' object has no attribute '(?P<name>\w+)'",
        msg(
            "A value of type `{kind}` has nothing called `{name}`. "
            "Check the spelling, and the value."
        ),
    ),
    Rule(
        r"RuntimeError: (\w+) (?:changed size|mutated) during iteration",
        msg("A `for` loop is going through something that is changed inside it. Loop over a copy."),
    ),
    Rule(
        "RecursionError",
        msg("A function went on calling itself without end. It needs a case in which it stops."),
    ),
    Rule("ZeroDivisionError", msg("The number after `/`, `//` or `%` is 0 here.")),
    Rule(
        "ModuleNotFoundError: No module named '(?i:api)(?:.py)?'",
        msg("Write `import API`, in capitals and with nothing after it."),
    ),
    Rule(
        "ModuleNotFoundError: No module named '(?P<name>.+?)'",
        msg("There is no module called `{name}` here. Check its spelling."),
    ),
)
