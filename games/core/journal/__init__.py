"""What follows an event. A fact is written in the transaction that makes it true, and each reader
goes through the facts in one order, at a cursor of its own. An ordinary move writes none.
"""
