"""Why a program was ended."""

OUT_OF_MEMORY = "The program has used up its 600 MB of memory, which its files count towards."
STACK_IS_FULL = "recursion through a built-in is too deep for the browser"
NO_REPLY_DUE = "The program awaits a reply, but none is due."
MEDDLED = "The program sent the page something that is no command."


def too_much_output(most_bytes: int) -> str:
    return f"The program has written more than {most_bytes // 1_000_000} MB of commands."
