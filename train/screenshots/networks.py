"""The three networks, and the file that src/screenshot/network.cpp reads them from."""

import struct

import torch
from torch import Tensor, nn
from torch.nn import functional


class Layer(nn.Module):
    """A convolution. One that keeps the shape adds its input.

    The last of a network, which is the one of size 1, is neither normalised nor rectified, so that
    its odds can be as long as the evidence makes them.
    """

    def __init__(
        self,
        inputs: int,
        outputs: int,
        size: int,
        stride: int = 1,
        padding: int = 0,
        spread: int = 1,
    ) -> None:
        super().__init__()
        self.shape = (inputs, outputs, size, stride, padding, spread)
        is_last = size == 1
        self.convolution = nn.Conv2d(inputs, outputs, size, stride, padding, spread, bias=is_last)
        self.norm = None if is_last else nn.BatchNorm2d(outputs)
        self.is_residual = inputs == outputs and stride == 1 and padding > 0

    def forward(self, values: Tensor) -> Tensor:
        result: Tensor = self.convolution(values)
        if self.norm is None:
            return result
        result = self.norm(result)
        return (result + values if self.is_residual else result).relu()

    def folded(self) -> tuple[Tensor, Tensor]:
        """The weights and the biases of one plain convolution that does the same."""
        plain = self.convolution
        if self.norm is not None:
            plain = nn.utils.fuse_conv_bn_eval(plain.eval(), self.norm.eval())
        assert plain.bias is not None
        return plain.weight, plain.bias

    def stored(self) -> bytes:
        """The shape in bytes, a float scale and a float bias an output, then a byte a weight."""
        weights, biases = self.folded()
        weights = weights.permute(2, 3, 1, 0)
        scales = weights.abs().amax((0, 1, 2)).clamp(min=1e-9) / 127
        floats = torch.cat([scales, biases]).tolist()
        small = (weights / scales).round().to(torch.int8).contiguous()
        head = bytes([*self.shape, self.is_residual])
        return head + struct.pack(f"<{len(floats)}f", *floats) + bytes(small.numpy().tobytes())


class Network(nn.Module):
    def __init__(self, *layers: Layer) -> None:
        super().__init__()
        self.parts = layers
        self.layers = nn.Sequential(*layers)

    def forward(self, values: Tensor) -> Tensor:
        """The channels come last, in and out."""
        result: Tensor = self.layers(values.permute(0, 3, 1, 2))
        return result.permute(0, 2, 3, 1)

    def stored(self) -> bytes:
        with torch.no_grad():
            return b"".join(layer.stored() for layer in self.parts)


def grid_network() -> Network:
    return Network(
        Layer(7, 16, 4, 2, 1),
        Layer(16, 24, 4, 2, 1),
        Layer(24, 40, 4, 2, 1),
        Layer(40, 40, 3, 1, 1),
        Layer(40, 40, 3, 1, 2, 2),
        Layer(40, 40, 3, 1, 1),
        Layer(40, 40, 3, 1, 1),
        Layer(40, 8, 1),
    )


def frame_network() -> Network:
    return Network(
        Layer(7, 16, 4, 2, 1),
        Layer(16, 24, 4, 2, 1),
        Layer(24, 32, 4, 2, 1),
        Layer(32, 32, 3, 1, 1),
        Layer(32, 32, 4, 2, 1),
        Layer(32, 48, 3, 3),
        Layer(48, 48, 2),
        Layer(48, 8, 1),
    )


def symbol_network() -> Network:
    return Network(
        Layer(3, 24, 4, 2, 1),
        Layer(24, 40, 4, 2, 1),
        Layer(40, 40, 3, 1, 1),
        Layer(40, 64, 3, 2, 1),
        Layer(64, 96, 3),
        Layer(96, 24, 1),
    )


def grid_features(pixels: Tensor) -> Tensor:
    """The colours, their steps so squashed that the faintest chequer shows, and the 4th channel."""
    colours, off_picture = pixels[..., :3].float(), pixels[..., 3:].float()
    red, green, blue = colours.unbind(-1)
    parts = torch.stack([(red + green + blue) / 3, red - green, blue - green], 1)
    across = functional.pad(parts.diff(dim=3), (1, 0))
    down = functional.pad(parts.diff(dim=2), (0, 0, 1, 0))
    hue = (across[:, 1:].abs() + down[:, 1:].abs()).sum(1) / 4
    steps = torch.stack([across[:, 0], down[:, 0], hue], -1)
    return torch.cat([colours / 128 - 1, steps / (steps.abs() + 4), off_picture], -1)


def symbol_features(pixels: Tensor) -> Tensor:
    """The colours apart from the middle's, at one contrast, so that a faded digit is a digit."""
    colours = pixels.float()
    apart = colours - colours[:, 4:-4, 4:-4].mean((1, 2), keepdim=True)
    contrast = apart[:, 4:-4, 4:-4].square().mean((1, 2, 3), keepdim=True).sqrt()
    return (apart / (contrast + 3)).clamp(-3.9, 3.9)
