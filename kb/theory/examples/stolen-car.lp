% Abduction (Kautz 1986): why is the car no longer where it was parked?
#const horizon = 2.
fluent(parked).
initiates(park,parked,T) :- step(T).
terminates(steal,parked,T) :- step(T).
initially(neg(parked)).
happens(park,0).
abducible(steal,1,T) :- step(T).
observed(neg(parked),2).
