"""Requests that wait for a change, and how a process hears of one."""
