package scope

// readDashes tells a minus from a bullet. A dash is a minus among pluses, and a bullet where every entry has one.
func readDashes(sentences []sentence) {
	var bulleted []*unit
	var plusLeads, hasBareLine, isProse bool
	for _, s := range sentences {
		hasBareLine = hasBareLine || len(s.units) == 1 && s.has(sign)
		isProse = isProse || s.hasText(":", "is", "was", "has")
		for i, u := range s.units {
			switch last, next := s.at(i-1), s.at(i+1); {
			case u.text == "+":
				plusLeads = plusLeads || next.is(sign) && (i == 0 || last.text == ",")
			case u.text != "-":
			case next.is(sign) && (i == 0 || last.text == ","):
				bulleted = append(bulleted, &s.units[i+1])
			case next.is(sign) && last.End < u.Start && u.End == next.Start:
				s.units[i+1].say(uncertain)
			case next.text == "," || i+1 == len(s.units), next.is(sign) && last.End == u.Start && u.End < next.Start:
				// A dash that nothing follows is an answer.
				s.units[i].text, s.units[i].roles = "( - )", no|tick
			}
		}
	}
	for _, u := range bulleted {
		if plusLeads && !isProse {
			u.say(absent)
		} else if plusLeads || !isProse && (hasBareLine || len(sentences[2].units) == 0) {
			u.say(uncertain)
		}
	}
}
