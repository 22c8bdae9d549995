"""The Diplomacy page: Tension, treaties, gifts, deals and natives."""
