"""Forces: moving, exploring and founding colonies."""
