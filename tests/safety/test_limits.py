import pytest
from safety.oversized import OVERSIZED
from support import refusal


@pytest.mark.parametrize("limit", OVERSIZED)
def test_input_past_a_limit_is_refused_by_name(tmp_path, limit):
    make, message = OVERSIZED[limit]
    assert message in refusal(make(tmp_path))
