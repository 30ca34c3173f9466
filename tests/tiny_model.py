"""A real ONNX embedding model, small enough to write out by hand: a table of word vectors."""

import numpy as np
from tokenizers import Tokenizer, models, normalizers, pre_tokenizers

SUBJECTS = (
    ("comet", "planet", "telescope", "orbit"),
    ("bank", "shares", "market", "profit"),
    ("goal", "striker", "league", "referee"),
)
WORDS = [word for subject in SUBJECTS for word in subject]
WIDTH = len(SUBJECTS) + 1
FLOAT, INT32, INT64 = 1, 6, 7


def write_model(folder, network="onnx/model.onnx", words=WORDS, weights=None):
    """Words of one subject share an axis. Every unknown word lies on a short, last one."""
    table = np.zeros((1 + len(WORDS), WIDTH), "<f4")
    table[0, -1] = 0.1
    table[1:, :-1] = np.repeat(np.eye(len(SUBJECTS)), len(SUBJECTS[0]), axis=0)
    (folder / network).parent.mkdir(parents=True, exist_ok=True)
    (folder / network).write_bytes(lookup_network({"tokens": table}, beside=weights))
    if weights:
        (folder / network).with_name(weights).write_bytes(table.tobytes())
    vocabulary = {word: number for number, word in enumerate(["[UNK]", *words])}
    tokenizer = Tokenizer(models.WordLevel(vocabulary, unk_token="[UNK]"))
    tokenizer.normalizer = normalizers.Lowercase()
    tokenizer.pre_tokenizer = pre_tokenizers.Whitespace()
    tokenizer.save(folder / "tokenizer.json")
    return str(folder)


def lookup_network(tables, ids=INT64, beside=None):
    """Encode a graph with a Gather node for each output. The field numbers are onnx.proto's."""
    parts = [(2, "tiny"), (11, _value("input_ids", ids))]
    for output, table in tables.items():
        name, dimensions = f"{output} table", [(1, size) for size in table.shape]
        node = _message((1, name), (1, "input_ids"), (2, output), (4, "Gather"))
        data = [(9, table.astype("<f4").tobytes())]
        if beside:
            data = [(13, _message((1, "location"), (2, beside))), (14, 1)]
        weights = _message(*dimensions, (2, FLOAT), (8, name), *data)
        parts += [(1, node), (5, weights), (12, _value(output, FLOAT))]
    graph = _message(*parts)
    return _message((1, 8), (7, graph), (8, _message((2, 13))))


def _value(name, element):
    return _message((1, name), (2, _message((1, _message((1, element))))))


def _message(*fields):
    encoded = b""
    for number, value in fields:
        if isinstance(value, int):
            encoded += _varint(number << 3) + _varint(value)
        else:
            data = value.encode() if isinstance(value, str) else value
            encoded += _varint(number << 3 | 2) + _varint(len(data)) + data
    return encoded


def _varint(value):
    return bytes([value]) if value < 128 else bytes([value & 127 | 128]) + _varint(value >> 7)
