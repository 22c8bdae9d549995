"""The new-game screen: the settings of a campaign, and the start that they give."""
