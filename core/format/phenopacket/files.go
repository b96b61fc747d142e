package phenopacket

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"phenoweave/core/format/table"
)

// vcfs are the variant files that a document names.
type vcfs struct {
	addresses []string
	// samples has each person's name in them.
	samples map[string]string
}

func (v vcfs) sampleOf(id string) string { return cmp.Or(v.samples[id], id) }

func vcfsOf(packets ...*packet) vcfs {
	found := vcfs{samples: map[string]string{}}
	for _, p := range packets {
		if p == nil {
			continue
		}
		for _, file := range slices.Concat(p.Files, p.HTSFiles) {
			found.add(file)
		}
	}
	return found
}

func (v *vcfs) add(file map[string]any) {
	fields := map[string]any{}
	for key, value := range file {
		fields[table.Key(key)] = value
	}
	address, _ := fields["uri"].(string)
	// The format is in the address, among the attributes, or in version 1's htsFormat.
	if !strings.Contains(strings.ToLower(fmt.Sprint(address, fields["fileattributes"], fields["htsformat"])), "vcf") {
		return
	}
	if address != "" && !strings.HasSuffix(address, ".tbi") && !slices.Contains(v.addresses, address) {
		v.addresses = append(v.addresses, address)
	}
	for _, key := range []string{"individualtofileidentifiers", "individualtosampleidentifiers"} {
		samples, _ := fields[key].(map[string]any)
		for id, sample := range samples {
			v.samples[id] = cmp.Or(v.samples[id], fmt.Sprint(sample))
		}
	}
}
