package cli

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"time"

	"github.com/spf13/cobra"

	"phenoweave/tools/site"
)

func init() { register(newServeCommand) }

const defaultAddress = "127.0.0.1:8080"

func newServeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Serve the app on this machine",
		Long:  "Serve the app's files. The browser does the ranking, so this server never sees a query.",
		Args:  cobra.NoArgs,
	}
	source := siteSourceFlags(cmd)
	address := cmd.Flags().String("addr", defaultAddress, "listen on `HOST:PORT`; 0.0.0.0 opens the site to your network, and port 0 takes a free one")
	cors := cmd.Flags().Bool("cors", false, "let other sites' pages embed and read a --bundle (the built-in one is public, and always allows it)")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		files, err := makeFromSource(cmd.Context(), source, site.Build)
		if err != nil {
			return err
		}
		listener, err := listen(*address, !cmd.Flags().Changed("addr"))
		if err != nil {
			return err
		}
		handler := files.Handler()
		if *cors || *source.bundle == "" {
			handler = site.WithCORS(handler)
		} else if listener.Addr().(*net.TCPAddr).IP.IsLoopback() {
			handler = site.LoopbackOnly(handler)
		}
		fmt.Fprintf(cmd.OutOrStdout(), "Phenoweave is at http://%s/ (Ctrl-C stops it)\n", listener.Addr())
		return serveUntilDone(cmd.Context(), listener, handler)
	}
	return cmd
}

// listen stays on loopback unless a host is named. When the user chose no port, any free one will do.
func listen(address string, anyPort bool) (net.Listener, error) {
	host, port, err := net.SplitHostPort(address)
	if err != nil {
		return nil, fmt.Errorf("--addr must look like %s, not %q", defaultAddress, address)
	}
	if host == "" {
		host = "127.0.0.1"
	}
	listener, err := net.Listen("tcp", net.JoinHostPort(host, port))
	if err != nil && anyPort {
		return net.Listen("tcp", net.JoinHostPort(host, "0"))
	}
	return listener, err
}

func serveUntilDone(ctx context.Context, listener net.Listener, handler http.Handler) error {
	server := &http.Server{Handler: handler, ReadHeaderTimeout: 10 * time.Second}
	defer context.AfterFunc(ctx, func() { _ = server.Close() })()
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}
