"""Numbers as they are shown."""


def figure(value: float | None, decimals: int = 1) -> str:
    return "–" if value is None else f"{value:z.{decimals}f}"


def span(low: float | None, high: float | None, decimals: int = 1) -> str:
    if low is None or high is None:
        return "–"
    least, most = sorted((low, high))
    return figure(least, decimals) + (" to " if least < 0 else "–") + figure(most, decimals)


def p_in_words(p: float | None) -> str:
    return "< 0.001" if p is not None and p < 0.001 else figure(p, 3)
