var a, b, t: int64;
begin
  readln(a, b);
  while a > 0 do begin
    if a < b then begin t := a; a := b; b := t end;
    if (a = b) or (a * (a - b) > b * b) then writeln('A Wins') else writeln('B Wins');
    readln(a, b)
  end
end.
