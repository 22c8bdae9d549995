"""The Reports page: the news, battles round by round, and charts of the campaign."""
