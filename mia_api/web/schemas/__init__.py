"""The shapes on the wire, from which the contract is made."""
