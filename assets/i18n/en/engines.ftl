### Engine presets, the scene that compares them, and frame-time captures.
