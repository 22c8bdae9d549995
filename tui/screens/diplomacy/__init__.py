"""The Diplomacy page: leaders, their memories, treaties, deals, the web of wars, and natives."""
