% A ramification (Shanahan 1997): the room is stuffy when both vents are blocked.
#const horizon = 2.
fluent(blocked1; blocked2).
initiates(start,blocked1,T) :- step(T).
terminates(start,blocked2,T) :- step(T).
initiates(close2,blocked2,T) :- step(T).
holds(stuffy,T) :- holds(blocked1,T), holds(blocked2,T).
initially(neg(F)) :- fluent(F).
happens(start,0). happens(close2,1).
