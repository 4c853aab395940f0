import numpy as np
import pytest

from builder.shapes.diagrams.clicks import with_dot
from builder.shapes.diagrams.colours import Diagram
from builder.shapes.diagrams.corrections import NONE


@pytest.mark.parametrize(("clicked", "kept"), [((21, 20), (26, 20)), ((25, 20), (20, 20))])
def test_of_two_close_dots_a_click_takes_the_nearer(clicked, kept):
    red = np.ones((40, 40), bool)
    figure = Diagram(red, ~red, np.array([(20.0, 20.0), (26.0, 20.0)]))
    assert with_dot(NONE, [figure], clicked, None).dots == (kept,)
