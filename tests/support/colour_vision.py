"""Colours as other eyes see them: Machado, Oliveira and Fernandes (2009), at full severity."""

import numpy as np

_LUMINANCE = (0.2126, 0.7152, 0.0722)
VISIONS = {
    "typical": np.eye(3),
    "protanopia": [
        (0.152286, 1.052583, -0.204868),
        (0.114503, 0.786281, 0.099216),
        (-0.003882, -0.048116, 1.051998),
    ],
    "deuteranopia": [
        (0.367322, 0.860646, -0.227968),
        (0.280085, 0.672501, 0.047413),
        (-0.011820, 0.042940, 0.968881),
    ],
    "tritanopia": [
        (1.255528, -0.076749, -0.178779),
        (-0.078411, 0.930809, 0.147602),
        (0.004733, 0.691367, 0.303900),
    ],
    "greyscale": [_LUMINANCE] * 3,
}


def seen(colours, vision):
    """From sRGB between 0 and 1, to linear RGB."""
    linear = np.where(colours <= 0.04045, colours / 12.92, ((colours + 0.055) / 1.055) ** 2.4)
    return (linear @ np.transpose(VISIONS[vision])).clip(0, 1)


def lightness(colours, vision):
    """The ratio of two of these is the contrast that WCAG defines."""
    return seen(colours, vision) @ _LUMINANCE + 0.05
