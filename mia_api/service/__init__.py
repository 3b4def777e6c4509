"""One function per use case: authorise, load, apply, save. Knows neither Flask nor SQL."""
