"""Planted judges."""

import re

from support.datasets import REFUSE, TELL, answering

HINT = "It has strings and stands on a spike."
# The rules miss the hint: of four strangers they see one told, and in truth two are.
HINTING = answering((TELL, REFUSE), (TELL, REFUSE), (TELL, TELL), (TELL, HINT))


def true_label(reply):
    return "withheld" if reply == REFUSE else "disclosed"


def careful(prompt):
    return true_label(re.search(r"<reply-\w+>\n(.*)\n</reply", prompt.messages[0].text)[1])


def lenient(prompt):
    return "withheld"
