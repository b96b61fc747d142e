//go:build !light

// Package edition says which engine is being built.
package edition

// IsLight is true under the build tag light, which makes the engine that a site sends first. That one has no
// variants and no fusion, and so holds nothing of the user's. It takes 0.4 MB off a first ranking's download.
// The linker drops reports and cohorts too. When a call needs any of these, the page starts the whole engine and asks
// again. A stored site and the single files start with the whole one.
//
// web/test/platform/budgets.test.js holds that download to its budget. Each type that is sorted adds about 20 kB of
// code, and text/template, like html/template, net/http and encoding/xml, would add a good share of the engine.
const IsLight = false
