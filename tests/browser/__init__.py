"""A package, so that its browser and server are stopped when its tests are done."""
