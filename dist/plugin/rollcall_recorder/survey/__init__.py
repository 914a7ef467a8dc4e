"""What a run is about to do, found before it runs any task."""
