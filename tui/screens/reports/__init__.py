"""The Empire page's reports: the news, battles round by round, and charts of the campaign."""
