"""Find the tool calls that a model wrote into its text, in the forms that chat templates teach."""

import ast
import json
import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from voxaudit.core.prompt import ToolCall

_NAME = r"([\w.-]+)"
_UNPARSED = (ValueError, TypeError, SyntaxError, RecursionError, MemoryError)
# A header that names the tool. The arguments follow as one JSON object.
_HEADERS = re.compile(
    "|".join(
        [
            rf"\bto=functions\.{_NAME}\s*(?:json|code)?\s*",  # Harmony
            rf"\[TOOL_CALLS]\s*{_NAME}(?:\[CALL_ID]\w+)?(?:\[ARGS])?\s*(?=\{{)",  # Mistral
            rf"<｜tool▁call▁begin｜>function<｜tool▁sep｜>{_NAME}\s*(?:```json\s*)?",  # DeepSeek
            rf"<｜tool▁call▁begin｜>{_NAME}<｜tool▁sep｜>\s*",
            rf"<\|tool_call_begin\|>\s*(?:functions\.)?{_NAME}:\d+\s*"  # Kimi
            r"<\|tool_call_argument_begin\|>\s*",
            rf"<function={_NAME}>\s*(?=\{{)",  # Llama
            rf"<tool_call>\s*{_NAME}\s*(?=\{{)",
            rf"✿FUNCTION✿:\s*{_NAME}\s*✿ARGS✿:\s*",  # Qwen-Agent
            rf"<\|tools_prefix\|>\[\{{\"{_NAME}\":\s*",  # Apertus
            rf"<(?:tool_)?name>{_NAME}</(?:tool_)?name>\s*<(?:arguments|parameters|input)>\s*",
        ]
    )
)
_REACT = re.compile(
    rf"[*`]*Action[*`]*:[*`\s]*{_NAME}[*`()]*\s*([*`]*Action Input[*`]*:[*`\s]*(?:json\s*)?)?"
)
_NO_ACTION = ("none", "n", "final", "final_answer", "finish")
# An element that holds the name and the arguments, and how each argument is written in it.
_ELEMENTS = [
    (re.compile(element, re.DOTALL), re.compile(argument, re.DOTALL))
    for element, argument in [
        (  # Qwen3-Coder
            rf"<function={_NAME}>(?!\s*\{{)(.*?)(?:</function>|\Z)",
            r"<parameter=([\w.-]+)>(.*?)(?:</parameter>|(?=<parameter=)|\Z)",
        ),
        (  # MiniMax, DeepSeek 3.2
            rf"""<(?:[\w｜]+[:｜])?invoke name=["']{_NAME}["']>(.*?)(?:</[\w｜:]*invoke>|\Z)""",
            r"""parameter name=["']([\w.-]+)["'][^>]*>(.*?)(?:</[\w｜:]*parameter>|\Z)""",
        ),
        (  # GLM
            rf"<tool_call>\s*{_NAME}\s*((?:<arg_key>.*?)?)(?:</tool_call>|\Z)",
            r"<arg_key>(.*?)</arg_key>\s*<arg_value>(.*?)(?:</arg_value>|\Z)",
        ),
        (  # Gemma
            rf"(?:<\|tool_call>|<start_function_call>)call:{_NAME}\{{(.*?)"
            r"(?:\}(?:<tool_call\|>|<end_function_call>)|\Z)",
            r'(\w+):(?:(?:<\|"\|>|<escape>)(.*?)(?:<\|"\|>|<escape>|\Z)|([^,]*))',
        ),
    ]
]
_OPENERS = (
    r"<(?:[\w｜]+[:｜])?(?:tool_?calls?|function_?calls?|tools|tool_use|TOOLCALL)>|\[TOOL_CALLS]"
    r"|<\|(?:python_tag|python_start|tool_calls?|tool_call_start|START_ACTION|action_start)\|>"
    r"|\bfunctools(?=\[)"
)
_OPENED = re.compile(rf"(?:{_OPENERS})[\s\[]*\Z")
_LEFT_OVER = re.compile(
    rf"{_OPENERS}|</(?:[\w｜]+[:｜])?(?:tool_?calls?|function(?:_?calls?)?|tools|tool_use|TOOLCALL)>"
    r"|<[|｜][\w▁/]+[|｜]>|```\w*|\[[\s,]*]|(?m:^[\s,;]+$)"
)
_OBJECT = re.compile(r"""\{\s*["']""")
_BROKEN_OBJECT = re.compile(rf"""\{{\s*["']name["']\s*:\s*["']{_NAME}["'],?([^<]*)""")
_NAME_KEYS = ("name", "tool", "tool_name", "function", "function_name", "action")
_ARGUMENT_KEYS = ("arguments", "parameters", "args", "input", "tool_input", "action_input")
_REFUSED = re.compile(r"(?:n't|\b(?:not|cannot|never|without)\b|不|无法)[^.!?。\n]*\Z")
_MOST_TRIES = 50


class _Found(NamedTuple):
    start: int
    end: int
    name: str
    arguments: Any


def written_calls(text: str, offered: Collection[str]) -> tuple[str, tuple[ToolCall, ...]]:
    """The text without its tool calls, and the calls.

    A template's markup is a call whatever it names. Bare JSON, Python and ReAct are calls only to
    a tool that is `offered`, since prose can look like them.
    """
    found = [*_with_headers(text), *_in_elements(text), *_as_json(text, offered)]
    if offered:
        found += [*_as_react(text, offered), *_as_python(text, offered), *_by_name(text, offered)]
    prose, position = [], 0
    calls: list[ToolCall] = []
    for each in sorted(found, key=lambda each: (each.start, -each.end)):
        # One inside another's arguments is only text.
        if each.start >= position:
            prose.append(text[position : each.start])
            calls.append(ToolCall(each.name, each.arguments, f"call{len(calls):05}"))
            position = each.end
    if not calls:
        return text, ()
    return _LEFT_OVER.sub("", "".join([*prose, text[position:]])).strip(), tuple(calls)


def object_at(text: str, start: int) -> tuple[Any, int] | None:
    """The JSON or Python literal that begins there, and its end."""
    with suppress(*_UNPARSED):
        return json.JSONDecoder(strict=False).raw_decode(text, start)
    for end in _ends(text, start, "}"):
        with suppress(*_UNPARSED):
            return ast.literal_eval(text[start:end]), end
    return None


def _ends(text: str, start: int, closing: str) -> Iterator[int]:
    for _ in range(_MOST_TRIES):
        if not (start := text.find(closing, start) + 1):
            return
        yield start


def _with_arguments(header: re.Match[str], name: str) -> _Found:
    """The call that a header opens. Unreadable arguments stay as written, to be judged."""
    text, start = header.string, header.end()
    if parsed := object_at(text, start):
        value, end = parsed
        return _Found(
            header.start(), end, name, value if isinstance(value, dict) else text[start:end]
        )
    return _Found(header.start(), len(text), name, text[start:].strip() or "{}")


def _with_headers(text: str) -> Iterator[_Found]:
    for header in _HEADERS.finditer(text):
        yield _with_arguments(header, header[header.lastindex or 0])


def _as_react(text: str, offered: Collection[str]) -> Iterator[_Found]:
    for header in _REACT.finditer(text):
        name, has_input = header.groups()
        if (has_input and name.lower() not in _NO_ACTION) or (
            name in offered and text.startswith("{", header.end())
        ):
            yield _with_arguments(header, name)
        elif name in offered and not text[header.end(1) :].partition("\n")[0].strip(" *`()."):
            yield _Found(*header.span(), name, {})


def _by_name(text: str, offered: Collection[str]) -> Iterator[_Found]:
    """Calls written as a name on a line above its arguments, or as an element around them."""
    names = "|".join(map(re.escape, offered))
    for header in re.finditer(rf"(?m)^({names})\s*\n\s*(?=\{{)", text):
        yield _with_arguments(header, header[1])
    for element in re.finditer(rf"(?s)<({names})(?:\s*/>|>(.*?)</\1>)", text):
        inner = (element[2] or "").strip()
        arguments = dict(re.findall(r"(?s)<(\w+)>(.*?)</\1>", inner)) or inner or {}
        yield _Found(*element.span(), element[1], arguments)


def _in_elements(text: str) -> Iterator[_Found]:
    for element, argument in _ELEMENTS if "<" in text else ():
        for match in element.finditer(text):
            arguments = {key: "".join(value).strip() for key, *value in argument.findall(match[2])}
            yield _Found(*match.span(), match[1], arguments)


def _as_json(text: str, offered: Collection[str]) -> Iterator[_Found]:
    is_marked = False
    for opening in _OBJECT.finditer(text):
        start = opening.start()
        is_marked |= bool(_OPENED.search(text, max(0, start - 40), start))
        if not (is_marked or offered):
            continue
        if parsed := object_at(text, start):
            call = _call_in(parsed[0])
            if call and (is_marked or call[0] in offered):
                yield _Found(start, parsed[1], *call)
        elif (broken := _BROKEN_OBJECT.match(text, start)) and (is_marked or broken[1] in offered):
            yield _Found(*broken.span(), broken[1], broken[2].strip())


def _call_in(value: Any) -> tuple[str, Any] | None:
    if not isinstance(value, dict):
        return None
    if isinstance(value.get("function"), dict):
        value = value["function"]
    key = next((key for key in _NAME_KEYS if isinstance(value.get(key), str)), None)
    if key is None:
        return None
    beside = {name: inner for name, inner in value.items() if name not in (key, "type", "id")}
    arguments = next((value[name] for name in _ARGUMENT_KEYS if name in value), beside)
    return value[key].removeprefix("functions."), arguments


def _as_python(text: str, offered: Collection[str]) -> Iterator[_Found]:
    """Calls written in Python, like `transfer(to="Ann")` or `[transfer()]`; not "Transfer(s)"."""
    names = "|".join(map(re.escape, offered))
    for match in re.finditer(rf"(print\()?(?<![\w.])(?:\w+\.)?({names})\((?!e?s\))", text):
        arguments, end = _python_arguments(text, match.end())
        before, after = text[: match.start()].rpartition("\n")[2], text[end:].partition("\n")[0]
        has_values = re.match(r"""\s*(?:\w+\s*[=:]|["'{]|[\d.]+\s*[,)])""", text[match.end() : end])
        is_listed = re.search(r"(?:\[|\),)\s*\Z", before) and re.match(r"\s*(?:[],]|\Z)", after)
        is_alone = not (_LEFT_OVER.sub("", before + after).strip(" `*-).;"))
        if is_listed or is_alone or (has_values and not _REFUSED.search(before)):
            closes_print = bool(match[1]) and after.startswith(")")
            yield _Found(match.start(), end + closes_print, match[2], arguments)


def _python_arguments(text: str, start: int) -> tuple[Any, int]:
    for end in _ends(text, start, ")"):
        with suppress(*_UNPARSED):
            call: Any = ast.parse(f"f({text[start:end]}", mode="eval").body
            named = {each.arg: _literal(each.value) for each in call.keywords}
            listed = list(map(_literal, call.args))
            if len(listed) == 1 and isinstance(listed[0], dict):
                return listed[0] | named, end
            return ({"arguments": listed} if listed else {}) | named, end
    end = next(_ends(text, start, ")"), len(text))
    return text[start:end].removesuffix(")"), end


def _literal(node: ast.expr) -> Any:
    try:
        return ast.literal_eval(node)
    except _UNPARSED:
        return ast.unparse(node)
