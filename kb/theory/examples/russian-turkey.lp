% Release (Shanahan 1999): spinning the chamber leaves it open whether the gun is loaded.
#const horizon = 4.
fluent(alive; loaded).
initiates(load,loaded,T) :- step(T).
terminates(shoot,loaded,T) :- step(T).
terminates(shoot,alive,T) :- holds(loaded,T).
initially(alive; neg(loaded)).
releases(spin,loaded,T) :- step(T).
happens(load,1). happens(spin,2). happens(shoot,3).
