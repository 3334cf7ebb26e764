"""The network again from its ONNX file, so that training can go on without a checkpoint."""

from pathlib import Path

import numpy as np
import onnx
import torch
from numpy.typing import NDArray

from training.encoder.network import Network

_GATES = [0, 2, 3, 1]  # torch's order of an LSTM's gates, as places in ONNX's


def restored(path: Path) -> Network:
    """Its weights keep the rounding of int8."""
    graph = onnx.load(path).graph
    stored = {each.name: onnx.numpy_helper.to_array(each) for each in graph.initializer}

    def real(name: str) -> NDArray[np.float32]:
        whole, zero, scale = (
            stored[name.replace("quantized", part)] for part in ("quantized", "zero_point", "scale")
        )
        if scale.ndim:
            zero, scale = zero[..., None, :], scale[..., None, :]
        values: NDArray[np.float32] = (whole.astype(np.float32) - zero) * scale
        return values

    state = {name: values for name, values in stored.items() if name.endswith(".bias")}
    state |= {name: real(f"{name}_quantized") for name in ("embedding.weight", "distance")}
    for node in graph.node:
        if node.op_type == "MatMulInteger":
            state[f"{node.name.split('/')[1]}.weight"] = real(node.input[1]).T
        elif node.op_type == "DynamicQuantizeLSTM":
            matrices = [real(name).swapaxes(1, 2) for name in node.input[1:3]]
            parts = [*matrices, *np.split(stored[node.input[3]], 2, 1)]
            for kind, both in zip(("weight_ih", "weight_hh", "bias_ih", "bias_hh"), parts, strict=True):
                for way, values in zip(("l0", "l0_reverse"), both, strict=True):
                    gates = np.concatenate(np.array(np.split(values, 4))[_GATES])
                    state[f"{node.name.split('/')[1]}.{kind}_{way}"] = gates
    network = Network(len(state["embedding.weight"]))
    network.load_state_dict(network.state_dict() | {name: torch.tensor(each) for name, each in state.items()})
    return network
