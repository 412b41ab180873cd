% A state constraint (Shanahan 1999): Fred is happy when he is neither hungry nor cold.
#const horizon = 2.
fluent(hungry(fred); cold(fred)).
terminates(feed(fred),hungry(fred),T) :- step(T).
holds(happy(fred),T) :- time(T), not holds(hungry(fred),T), not holds(cold(fred),T).
initially(hungry(fred); neg(cold(fred))).
happens(feed(fred),1).
