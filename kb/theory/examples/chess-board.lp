% Determining fluents (Shanahan 1997): a coin lands on black, on white or on both.
#const horizon = 2.
fluent(onBlack; onWhite; itsBlack; itsWhite).
released((itsBlack; itsWhite),0).
:- time(T), not holds(itsBlack,T), not holds(itsWhite,T).
initiates(throw,onBlack,T) :- holds(itsBlack,T).
initiates(throw,onWhite,T) :- holds(itsWhite,T).
initially(neg(onBlack); neg(onWhite)).
observed((itsBlack; itsWhite),(0; 2)).
happens(throw,1).
