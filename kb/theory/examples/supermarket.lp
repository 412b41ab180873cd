% Concurrent events (Shanahan 1997): a trolley that is pushed and pulled at once spins.
#const horizon = 12.
fluent(forwards; backwards; spinning).
motion(forwards,T) :- happens(push,T), not happens(pull,T).
motion(backwards,T) :- happens(pull,T), not happens(push,T).
motion(spinning,T) :- happens(push,T), happens(pull,T).
initiates((push; pull),F,T) :- motion(F,T).
terminates((push; pull),F,T) :- fluent(F), step(T), not motion(F,T).
initially(neg(F)) :- fluent(F).
happens((push; pull),(5; 10)).
