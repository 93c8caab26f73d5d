[general]
name=Three moves
[tiles]
