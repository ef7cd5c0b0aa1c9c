<?xml version="1.0" encoding="utf-8"?>
<!-- A server sends a package to its clients only if the package has a synced file. This is that file. -->
<Items />
