"""The pages of the atlas, worked out for their templates."""
