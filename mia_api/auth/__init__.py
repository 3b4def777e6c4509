"""Who a caller is: tokens, API keys, user tokens, and the limits on each."""
