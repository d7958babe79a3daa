# Model-labelled sentences. Each is a page of its own: those under `links` must link to the entry, and those under
# `leaves` must neither link to it nor count as a use.
- term: Rank
  definition: The number of independent columns of a matrix.
  links: [Both have low ranks., The rank the method reports is two., "How can rank fall?", Rank matters here., We call this **rank**.]
  leaves: [We cannot rank the teams., The judge ranks them by speed., It is hard to rank., Rank the answers first., They rarely rank well.]
- term: Force
  definition: A push or a pull.
  links: [The net force the rope exerts is small., A change in force follows., Two forces that cancel., It gives you force.]
  leaves: [The wind forces the door open., We can force a restart., The law is still in force., Try brute force.]
- term: Note
  definition: A sound of one pitch.
  links: [Play the note that follows., Each note lasts a beat.]
  leaves: [Note that the bar is short., "Please note the date."]
- term: Return
  definition: The total reward of an episode.
  links: [The return grows., Returns are discounted.]
  leaves: [The tool returns an error., "In return, we wait.", It has diminishing returns.]
- term: Map
  definition: A table of keys and values.
  links:
    - This map shows the keys.
    - This first map shows the keys.
    - These maps in memory are small.
    - Add it to map objects.
    - It jumps from map to map.
    - We know that maps in memory are small.
    - Grow it, so that maps fit.
    - This maps folder holds them.
    - To the map we add a key.
  leaves:
    - This maps over the tiles.
    - This maps file names to tiles.
    - That also maps keys to files.
    - Doing this maps to a lookup.
    - It is slow, because that maps over every tile.
    - "To map such a name to a file, look it up."
    - Use it to map keys.
    - A table is used to map keys.
    - In most cases you map keys.
    - I'd map keys.
- term: Batch
  definition: A group of requests.
  links: [Send it batches., A type I batch fails., IT batches run at night., To batch 3 we add one.]
  leaves: ["To batch requests, wait.", It batches requests., This batches requests., "It is slow, so I batch requests."]
- term: Mean
  definition: The sum over the count.
  links: [This mean is high.]
  leaves: [This means that it is high.]
- term: Bias
  definition: A constant that is added to a sum.
  links: [This bias in the layer is small.]
- term: Leaf
  definition: A node with no children.
  links: [Count the leaves.]
  leaves: [She leaves early., The train leaves the station.]
- term: Merge
  definition: To join two branches.
  links: [We merge the branch., A merge failed.]
- term: Fetch
  definition: Download objects from another repository.
  links: [You can fetch them later.]
- term: Sweep
  definition: Training one model many times with different settings.
  links: [We sweep the rate.]
- term: Compiler
  aliases: [compile]
  definition: A program that translates source code.
  links: [We compile the file.]
- term: Down
  definition: The second lightest quark.
  links: [A neutron has two down quarks., The down quark is heavier., "It is called *down*."]
  leaves: [Sit down., It rolls down the hill., "Down the road, turn left."]
- term: Contrast
  definition: The difference in brightness between two areas.
  links: [Raise the contrast., An increase in contrast helps.]
  leaves: ["In contrast, sound is slow.", "By contrast, it is cheap."]
- term: Time
  definition: What a clock measures.
  links: [Time runs slower there.]
  leaves: [It rang four times., It is 3 times larger., "At the same time, it is cheap."]
- term: Ohm
  definition: The unit of electrical resistance.
  links: [It has five ohms., One Ohm is small., The ohm's symbol is Greek.]
  leaves: [Georg Ohm taught school., Georg Simon Ohm taught., Ohm's teacher was strict., The physicist Ohm agreed., "It is due to Dr. Ohm."]
- term: Turing
  definition: An English mathematician who defined computation.
  links: [Alan Turing wrote it.]
- term: Pod
  definition: The smallest unit of deployment.
  links: [Start a Kubernetes Pod.]
- term: Patch (image)
  definition: A square of pixels that a vision model reads at once.
  links: [Cut the image into patches., Each patch has 256 pixels.]
  leaves: [Send the patch to the mailing list.]
- term: Agent
  definition: In reinforcement learning, the program that picks actions.
  links: [The agent picks the left door.]
  leaves: [Ask a travel agent.]
- term: Idle time (IT)
  definition: The hours in which a machine waits for work.
  links: [The machine has little IT., "Idle time is costly.\n\n## Cost\n\nCut IT."]
  leaves: [Ask IT for a password.]
- term: Probabilistic roadmap (PRM)
  definition: A graph of safe poses for a robot.
  links: [Build a PRM first.]
  leaves: [Train a process reward model (PRM). The PRM grades steps.]
- term: Multi-layer colour processing unit (MCPU)
  definition: A chip that mixes inks.
  links:
    - Buy multilayer color processing units (MCPUs). One MCPU is enough.
    - Buy a multi layer colour processor unit (MCPU).
  leaves: [Buy a multi-layer colour printing unit (MCPU). The MCPU is slow.]
- term: NPG
  definition: The National Pottery Guild, a club for potters.
  links:
    - Ask the National Potteries Guild (NPG).
    - Ask the NPG (National Pottery Guild).
    - Ask the NPG (or a potter).
  leaves:
    - Ask the National Poetry Guild (NPG). The NPG knows.
    - Ask the NPG (National Poetry Guild).
    - NPG stands for National Poetry Guild.
    - Ask the National Poetry Guild, or NPG for short.
    - Ask the National Poetry Guild (NPG, see below).
- term: Port (network)
  id: network-port
  definition: A number that tells connections on one host apart.
  links: [The host listens on a port for connections.]
  leaves: [Ships unload at the port., The port is closed., The network of ships and each port of the harbour.]
- term: Port (harbour)
  id: harbour-port
  definition: A place where ships load and unload.
  links: [Ships unload at the port.]
  leaves: [The port is closed., The host listens on a port for connections.]
