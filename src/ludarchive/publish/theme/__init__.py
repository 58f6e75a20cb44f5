"""The MkDocs theme: templates, style sheets and scripts."""
