"""Stickers, throws, messages, voice and nudges: their pictures and the browser's side."""
