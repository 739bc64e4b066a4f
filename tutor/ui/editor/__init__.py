"""The author's views: the editors, and what `tutor check` found."""
