"""Render untrusted Markdown and the Jinja templates as self-contained HTML."""
