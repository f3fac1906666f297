"""A format code shows what a spreadsheet shows, or is refused."""

import datetime
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.source.tables.workbooks.cell_formats import shown

DAY = datetime.datetime(2023, 3, 15, 18, 5, 9, 250_000)


@pytest.mark.parametrize(
    ("value", "code", "text"),
    [
        (datetime.time(1, 30), 'h"h"mm', "1h30"),
        (datetime.time(1, 30), 'hh":"mm', "01:30"),
        (datetime.time(0, 2, 30), 'm"m "s"s"', "2m 30s"),
        (datetime.timedelta(hours=42), "[h]:mm", "42:00"),
        (datetime.timedelta(minutes=90, seconds=5), "[m]:ss", "90:05"),
        (DAY, "yyyy-mm-dd h.mm", "2023-03-15 18.05"),
        (DAY, "mm:ss.00", "05:09.25"),
        (DAY, "ddd d mmm h AM/PM", "Wed 15 Mar 6 PM"),
        (DAY, r"[$-407]d\.\ mmmm\ yyyy", "15. März 2023"),
        (DAY, "[$-nl-NL]dddd d mmmm", "woensdag 15 maart"),
        (DAY, "mm-dd-yy", "2023-03-15"),
        (45000.999999, "d/m", "15/3"),
        (0.25, "?/4", "1/4"),
        (2.5, "# ?/8", "2 4/8"),
        (0.97, "# ?/?", "1"),
        (3, "?/?", "3/1"),
        (99999, "0.0E+00", "1.0E+05"),
        (12345, "##0.0E+0", "12.3E+3"),
        (0.00012, "0.00E+00", "1.20E-04"),
        (5551234, "000-0000", "555-1234"),
        (1234567, '0.0,,"M"', "1.2M"),
        (-0.004, "0.00", "0.00"),
        (-3, "[Red]0;[Blue](0)", "(3)"),
        (-3, "0;@", "-3"),
        (-3, '"gold"', "gold"),
        (0, "0;;", ""),
        (5, ";;;", ""),
        ("secret", ";;;", ""),
        ("Sword", '"The "@', "The Sword"),
        ("Sword", '0;0;0;@"!"', "Sword!"),
        ("Sword", '"a@b"0', "Sword"),
        (True, '"TRUE";"TRUE";"FALSE"', "TRUE"),
    ],
)
def test_a_code_is_followed(value, code, text):
    assert shown(value, code) == text


@pytest.mark.parametrize(
    "code",
    [
        "[>3]0;0.0",
        "[DBNum1]0",
        "[$-411]ggge",
        "[$-415]mmmm",
        "[$-407]mmm",
        "[$-2000401]0",
        "[$-60401]d/m",
        "0 kg",
        '0"',
    ],
)
def test_a_code_that_is_not_understood_is_refused(code):
    assert shown(45000, code) is None


@pytest.mark.parametrize("days", [-1, 0, 60, 3e6, 1e300])
def test_a_number_that_is_no_date_is_refused(days):
    assert shown(days, "d/m/yyyy") is None


@given(st.integers(-(10**12), 10**12))
def test_fixed_numbers_agree_with_python(cents):
    assert shown(cents / 100, "#,##0.00") == f"{Decimal(cents).scaleb(-2):,}"


@given(st.datetimes(datetime.datetime(1900, 1, 1), datetime.datetime(2200, 1, 1)))
def test_dates_agree_with_python(moment):
    moment = moment.replace(microsecond=0)
    assert shown(moment, 'dddd dd mmmm yyyy hh"h"mm"m"ss') == moment.strftime("%A %d %B %Y %Hh%Mm%S")


PARTS = [*'0#?.,/%;@ "\\_*-1dmyhs[]', "E+", "[h]", "AM/PM", "General", "[$-407]", "[$-]", '"x"', ".0"]


@settings(max_examples=500)
@given(st.floats() | st.integers() | st.just("Axe"), st.lists(st.sampled_from(PARTS), max_size=8).map("".join))
def test_any_code_gives_text_or_a_refusal(value, code):
    assert isinstance(shown(value, code), str | None)
