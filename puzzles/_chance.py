"""Format probabilities and large counts. The site's games have a JavaScript copy of `percent`."""

import math
import sys
from decimal import Decimal
from fractions import Fraction
from numbers import Real
from typing import Any, SupportsFloat

from ._checks import check_int, preview
from ._limits import MAX_DIGITS

ALMOST_ONE = math.nextafter(1, 0)
_ASCII, _SUPERSCRIPT, _TIMES_TEN = "-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "\xa0×\xa010"


def percent(chance: SupportsFloat, digits: int = 2) -> str:
    """A chance as a percentage, which reads 0% or 100% only if it is exactly that.

    One that would round to 0% is written as a power of ten, and one that would round to 100%
    gets more digits. A Fraction or a Decimal may be smaller than any float.

    Examples:
        >>> from puzzles.figures import percent
        >>> percent(0.311828), percent(0.99996), percent(1)
        ('31.18%', '99.996%', '100%')
        >>> percent(2**-100).split()
        ['7.9', '×', '10⁻³¹']
    """
    exact, digits = _number("chance", chance), check_int("digits", digits, 0, MAX_DIGITS)
    if not 0 <= exact <= 1 + 1e-9:  # a sum of floats may overshoot a little
        raise ValueError(f"chance must be from 0 to 1, not {preview(chance)}")
    if exact == 0 or exact >= 1:
        return "100%" if exact else "0%"
    share = 100 * min(float(exact), ALMOST_ONE)
    while (text := f"{share:.{digits}f}").startswith("100"):
        digits += 1
    return f"{text}%" if float(text) else scientific(exact)


def scientific(value: SupportsFloat, digits: int = 1) -> str:
    """A number in the form 7.9 × 10⁻³¹, with no-break spaces. It may be beyond a float's range.

    Examples:
        >>> from fractions import Fraction
        >>> from puzzles.figures import scientific
        >>> scientific(Fraction(1, 2**10_000), digits=2).split()
        ['5.01', '×', '10⁻³⁰¹¹']
    """
    scaled, shift = _split_exponent(_number("value", value))
    mantissa, exponent = f"{scaled:.{check_int('digits', digits, 0, MAX_DIGITS)}e}".split("e")
    power = str(int(exponent) + shift).translate(str.maketrans(_ASCII, _SUPERSCRIPT))
    return f"{mantissa}{_TIMES_TEN}{power}"


def count_text(count: int) -> str:
    """A count in full, unless it has too many digits for anyone to read."""
    if count < 10**30:
        return f"{count:,}"
    return f"about {scientific(power_of_ten(math.log10(count)), 2)}"


def to_ascii(text: str) -> str:
    """The same text with 7.9 × 10⁻³¹ spelled 7.9e-31, which every terminal can show."""
    return text.replace(_TIMES_TEN, "e").translate(str.maketrans(_SUPERSCRIPT, _ASCII))


def power_of_ten(log10: float) -> Decimal:
    """10**log10 to six digits, however far beyond the range of a float that is."""
    return Decimal(f"{10 ** (log10 % 1):.5f}e{math.floor(log10)}")


def _number(name: str, value: Any) -> Any:
    """A finite number. An int, a Fraction or a Decimal keeps its type; others become floats."""
    if not isinstance(value, Real | Decimal):
        raise TypeError(f"{name} must be a number, not {preview(value)}")
    if isinstance(value, int | Fraction) or (isinstance(value, Decimal) and value.is_finite()):
        return value
    if not math.isfinite(value):
        raise ValueError(f"{name} must be a finite number, not {preview(value)}")
    return float(value)


def _split_exponent(value: float | Fraction | Decimal) -> tuple[float, int]:
    """`value` as (x, e), meaning x * 10**e, where x is a float of full precision."""
    least, most = sys.float_info.min, sys.float_info.max
    if isinstance(value, float) or not value or least <= value <= most or -most <= value <= -least:
        return float(value), 0
    if isinstance(value, Decimal):
        mantissa, exponent = f"{value:e}".split("e")
        return float(mantissa), int(exponent)
    shift = math.floor(math.log10(abs(value.numerator)) - math.log10(value.denominator))
    return float(value / Fraction(10) ** shift), shift
