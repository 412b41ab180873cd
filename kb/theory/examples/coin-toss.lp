% A determining fluent (Shanahan 1999) decides each toss.
#const horizon = 4.
fluent(heads; itsHeads).
released(itsHeads,0).
initiates(toss,heads,T) :- holds(itsHeads,T).
terminates(toss,heads,T) :- step(T), not holds(itsHeads,T).
initially(heads).
observed(itsHeads,(0; 4)).
happens(toss,1..3).
