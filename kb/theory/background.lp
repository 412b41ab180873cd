% A knowledge base's effects and preconditions, as defeasible axioms on top of world.lp.
%
% From the KB:     fact(Activity,Relation,Value,Percent)
%                  property(Value,Holder,State,Sign): the value is that Holder is, or is not, in the State.
%                  Holder is a term of the KB, or `doer`.
% From a story:    activity(E,Activity): the event is a case of it.
%                  plays(E,Holder,X): in that event, X is what the KB calls Holder.

literal(E,V,is(X,S)) :- activity(E,A), fact(A,_,V,_), property(V,H,S,true), plays(E,H,X).
literal(E,V,neg(is(X,S))) :- activity(E,A), fact(A,_,V,_), property(V,H,S,false), plays(E,H,X).
expects(E,R,L) :- commonsense, activity(E,A), fact(A,R,V,P), P >= 60, literal(E,V,L).

% An event has its usual effects, unless the story shows otherwise. That is cheaper than an untold event.
{ fails(E,L) } :- happens(E,_), expects(E,hasEffect,L).
:~ fails(E,L), happens(E,T), rank(T,R). [6@R,fails,E,L]
presumed(E,L,T) :- happens(E,T), expects(E,hasEffect,L), not fails(E,L).
initiates(E,F,T) :- presumed(E,F,T), fluent(F).
terminates(E,F,T) :- presumed(E,neg(F),T), fluent(F).
does(L,T) :- presumed(_,L,T).

% Its usual preconditions held, if they can have held without an untold event.
:~ happens(E,T), expects(E,hasPrecondition,F), fluent(F), not holds(F,T), rank(T,R). [4@R,unmet,E,F]
:~ happens(E,T), expects(E,hasPrecondition,neg(F)), holds(F,T), rank(T,R). [4@R,unmet,E,F]
