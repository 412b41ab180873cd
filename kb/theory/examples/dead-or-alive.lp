% A state constraint (Shanahan 1999): to be dead is not to be alive.
#const horizon = 3.
fluent(alive; loaded).
initiates(load,loaded,T) :- step(T).
terminates(shoot,loaded,T) :- step(T).
terminates(shoot,alive,T) :- holds(loaded,T).
initially(alive; neg(loaded)).
happens(load,0). happens(sneeze,1). happens(shoot,2).
holds(dead,T) :- time(T), not holds(alive,T).
