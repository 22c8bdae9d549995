"""The recipes that go for land early: by settling it, by seizing it, or by making its owners submit."""
