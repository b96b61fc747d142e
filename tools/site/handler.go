package site

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"fmt"
	"net"
	"net/http"
	"path"
	"strings"
	"time"
)

// Windows takes a file's type from its registry, where .js may be text/plain.
var contentTypes = map[string]string{
	".html": "text/html; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".css":  "text/css; charset=utf-8",
	".json": "application/json",
	".txt":  "text/plain; charset=utf-8",
	".ts":   "text/plain; charset=utf-8",
}

// Handler serves the site from memory.
func (f Files) Handler() http.Handler {
	tags := map[string]string{}
	for name, contents := range f {
		tags[name] = fmt.Sprintf(`"%x"`, sha256.Sum256(contents))
	}
	routes := http.NewServeMux()
	routes.HandleFunc("GET /{name...}", func(w http.ResponseWriter, r *http.Request) {
		name := cmp.Or(r.PathValue("name"), pageFile)
		contents, found := f[name]
		if !found {
			http.NotFound(w, r)
			return
		}
		w.Header().Set("Content-Type", cmp.Or(contentTypes[path.Ext(name)], "application/octet-stream"))
		w.Header().Set("Cache-Control", "no-cache")
		w.Header().Set("ETag", tags[name])
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(contents))
	})
	return routes
}

// WithCORS lets pages of any origin read the site, as the element and a sandboxed frame must.
func WithCORS(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Access-Control-Allow-Origin", "*")
		next.ServeHTTP(w, r)
	})
}

// LoopbackOnly refuses other host names, which a foreign page could point at this machine to read the site.
func LoopbackOnly(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		host := r.Host
		if bare, _, err := net.SplitHostPort(host); err == nil {
			host = bare
		}
		if !strings.EqualFold(host, "localhost") && !net.ParseIP(strings.Trim(host, "[]")).IsLoopback() {
			http.Error(w, "This bundle is served to localhost only. To share it, start phenoweave serve with --cors.", http.StatusForbidden)
			return
		}
		next.ServeHTTP(w, r)
	})
}
