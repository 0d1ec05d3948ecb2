"""Vectors of words and definitions from pretrained encoders, kept on disk between builds."""

import hashlib
from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch

SENTENCE_ENCODER, MASKED_MODEL = "sentence-transformers/all-mpnet-base-v2", "FacebookAI/roberta-base"
LAYER = 8  # of the masked model, where strength is easiest to read
BATCH = 128


def sentence_vectors(texts: list[str], cache: Path) -> np.ndarray:
    def encode(missing: list[str]) -> np.ndarray:
        from sentence_transformers import SentenceTransformer

        encoder = SentenceTransformer(SENTENCE_ENCODER, device="cpu", model_kwargs={"dtype": torch.bfloat16})
        return encoder.encode(missing, batch_size=BATCH, normalize_embeddings=True)

    return _cached(texts, encode, cache, SENTENCE_ENCODER)


def predicate_vectors(adjectives: list[str], cache: Path) -> np.ndarray:
    """Of each adjective in "It was X."."""

    def encode(missing: list[str]) -> np.ndarray:
        from transformers import AutoModel, AutoTokenizer

        tokenizer = AutoTokenizer.from_pretrained(MASKED_MODEL)
        model = AutoModel.from_pretrained(MASKED_MODEL, num_hidden_layers=LAYER, dtype=torch.bfloat16)
        parts = []
        for start in range(0, len(missing), BATCH):
            texts = [f"It was {word}." for word in missing[start : start + BATCH]]
            batch = tokenizer(texts, padding=True, return_tensors="pt")
            places, lengths = (
                torch.arange(batch.input_ids.shape[1]),
                batch.attention_mask.sum(1, keepdim=True),
            )
            is_word = ((places >= 3) & (places < lengths - 2))[..., None]
            with torch.inference_mode():
                parts.append((model(**batch).last_hidden_state.float() * is_word).sum(1) / is_word.sum(1))
        return torch.cat(parts).numpy()

    return _cached(adjectives, encode, cache, MASKED_MODEL)


def _cached(
    texts: list[str], encode: Callable[[list[str]], np.ndarray], cache: Path, model: str
) -> np.ndarray:
    path = cache / f"{hashlib.sha256(model.encode()).hexdigest()[:12]}.npz"
    known: dict[str, np.ndarray] = {}
    if path.exists():
        with np.load(path) as stored:
            known = dict(zip(stored["texts"].tobytes().decode().split("\n"), stored["vectors"], strict=True))
    if missing := sorted(set(texts) - known.keys(), key=lambda text: (len(text), text)):
        known |= zip(missing, encode(missing).astype(np.float16), strict=True)
        cache.mkdir(parents=True, exist_ok=True)
        np.savez(path, texts=np.frombuffer("\n".join(known).encode(), np.uint8), vectors=list(known.values()))
    return np.array([known[text] for text in texts], np.float32)
