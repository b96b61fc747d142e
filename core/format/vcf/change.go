package vcf

import (
	"bytes"
	"fmt"
	"strings"
)

var percentEscapes = strings.NewReplacer("%3D", "=", "%3B", ";", "%2C", ",")

// AppendChange adds an effect's HGVS names, such as "NM_000138.5:c.335del p.Tyr114fs".
func (r *Record) AppendChange(text []byte, e *Effect) []byte {
	l, start := r.layout, len(text)
	switch l {
	case nil:
		return append(text, annovarChangeOf(e)...)
	case csqLayout:
		return appendCsqChange(text, e)
	}
	if coding := nth(e.text, '|', l.coding); len(coding) > 0 {
		transcript, change, isNamed := cut(coding, ':')
		if !isNamed {
			transcript, change = nth(e.text, '|', l.feature), coding
		}
		// A MANE transcript is the same in RefSeq, by whose id reports name it.
		if refSeq := r.maneOf(e); bytes.HasPrefix(refSeq, []byte("N")) && bytes.IndexByte(refSeq, '_') == 2 {
			transcript = refSeq
		}
		if len(transcript) > 0 {
			text = append(append(text, transcript...), ':')
		}
		text = append(text, change...)
	}
	if protein := nth(e.text, '|', l.protein); len(protein) > 0 {
		if len(text) > start {
			text = append(text, ' ')
		}
		text = append(text, protein[bytes.IndexByte(protein, ':')+1:]...)
	}
	if bytes.IndexByte(text[start:], '%') >= 0 {
		return append(text[:start], percentEscapes.Replace(string(text[start:]))...)
	}
	return text
}

// appendCsqChange shortens bcftools' two runs of amino acids, such as 104REC*>104QENV, to a name such as p.R104fs.
func appendCsqChange(text []byte, e *Effect) []byte {
	from, to, isChanged := cut(nth(e.text, '|', csqLayout.protein), '>')
	old, changed := bytes.TrimLeft(from, "0123456789"), bytes.TrimLeft(to, "0123456789")
	position, ok := wholeNumber(from[:len(from)-len(old)])
	if !ok || len(old) == 0 {
		return text
	}
	if transcript := nth(e.text, '|', csqLayout.feature); len(transcript) > 0 {
		text = append(append(text, transcript...), ' ')
	}
	if !isChanged {
		return fmt.Appendf(text, "p.%c%d=", old[0], position)
	}
	// The first amino acids that both have are not part of the change. A long run is cut short with "..".
	for len(old) > 1 && len(changed) > 0 && old[0] == changed[0] && old[1] != '.' {
		old, changed, position = old[1:], changed[1:], position+1
	}
	text = fmt.Appendf(text, "p.%c%d", old[0], position)
	switch gained := len(changed) - len(old); {
	case bytes.Contains(e.Consequence, []byte("frameshift")):
		return append(text, "fs"...)
	case len(old) == 1 && len(changed) == 1:
		return append(text, changed[0])
	case bytes.Contains(from, []byte("..")) || bytes.Contains(to, []byte("..")):
	case gained > 0 && (bytes.HasPrefix(changed, old) || bytes.HasSuffix(changed, old)):
		return fmt.Appendf(text, "ins%d", gained)
	case gained < 0 && bytes.HasSuffix(old, changed):
		if last := -gained - 1; last > 0 {
			text = fmt.Appendf(text, "_%c%d", old[last], position+last)
		}
		return append(text, "del"...)
	}
	return append(text, "delins"...)
}
