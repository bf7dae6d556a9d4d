"""Typed JSON messages between the page and the core, and the view that the page draws."""

from .dispatch import handle

__all__ = ["handle"]
